// [dcl.constinit]: The constant initialisation of a variable, which the program reads.
constinit Result computed = Result{solve()};
bool reads_right() { return computed == expected; }
