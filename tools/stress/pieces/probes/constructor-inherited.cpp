// [class.inhctor.init]: An inherited constructor gets its arguments without a copy in between.
// Role probe
// Topic inherited constructor
struct Pinned {
  T held;
  constexpr Pinned(int value) : held(value) {}
  Pinned(Pinned&&) = delete;
};
struct Base {
  T held;
  constexpr Base(Pinned pinned, int by = 1) : held(pinned.held * by) {}
};
struct Whole : Base {
  using Base::Base;
  T copy = held;
};
constexpr int carry(int value, auto next) { return next(Whole(Pinned(value)).copy); }
