// [intro.object]: A member is a whole object of its own, whatever holds it.
// Role probe
// Topic dynamic_cast
struct Base {
  constexpr virtual int get() const { return 0; }
};
struct Part : Base {
  constexpr int get() const override { return 1; }
};
struct Holder : Base {
  Part parts[2];
};
constexpr int carry(int value, auto next) {
  const Holder holder;
  const Base* base = holder.parts + 1;
  return !dynamic_cast<const Holder*>(base) && dynamic_cast<const Part*>(base)
             ? next(value * base->get())
             : -1;
}
