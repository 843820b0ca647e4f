// [stmt.dcl]: A jump into a for may pass its variable, if that has no initialiser.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  switch (value % 2) {
    case 7:
      for (int passed;;) {
        default:
          passed = value;
          return next(passed);
      }
  }
}
