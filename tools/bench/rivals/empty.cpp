// What it costs to start a program.
int main() { return 0; }
