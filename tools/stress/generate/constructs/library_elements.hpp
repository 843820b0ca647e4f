// What the library's containers hold. Each is made from an int, by default 0, and `get` gives that
// back after any number of copies and moves. Each is awkward in its own way.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

struct ElementClass {
  Feature feature;
  std::string_view name;
  std::string_view members;
};

constexpr Feature element(std::string_view name, Topic topic, std::string_view needs = "",
                          std::string_view header = "") {
  return {name, topic, "", family::library, 20, needs, header};
}

inline constexpr ElementClass element_classes[] = {
    {{"", {}, "[container.reqmts]"}, "Item", R"(
  int v;
  constexpr Item(int k = 0) : v(k) {}
  constexpr int get() const { return v; })"},
    {element("element that owns memory", "new and delete"_topic), "Owner", R"(
  int* p;
  constexpr Owner(int k = 0) : p(new int(k)) {}
  constexpr Owner(const Owner& o) : p(new int(*o.p)) {}
  constexpr Owner& operator=(const Owner& o) { *p = *o.p; return *this; }
  constexpr ~Owner() { delete p; }
  constexpr int get() const { return *p; })"},
    {element("element that points at itself", "copy constructor"_topic), "Self", R"(
  int v = 0, *p = &v;
  constexpr Self() = default;
  constexpr Self(int k) : v(k) {}
  constexpr Self(const Self& o) : v(o.v) {}
  constexpr Self& operator=(const Self& o) { v = o.v; return *this; }
  constexpr int get() const { return p == &v ? *p : -1; })"},
    {element("element with a virtual destructor", "virtual function"_topic), "Dynamic", R"(
  struct Base { constexpr virtual ~Base() {} constexpr virtual int get() const { return -1; } };
  struct Part : Base { int v; constexpr Part(int k) : v(k) {} constexpr ~Part() override {} constexpr int get() const override { return v; } } part;
  constexpr Dynamic(int k = 0) : part(k) {}
  constexpr virtual ~Dynamic() {}
  constexpr int get() const { return static_cast<const Base&>(part).get(); })"},
    {element("element with a union", "union"_topic), "Either", R"(
  bool odd;
  union { int one; short two[2]; };
  constexpr Either(int k = 0) : odd(k & 1), one(k) { if (!odd) two[0] = two[1] = k; }
  constexpr int get() const { return odd ? one : two[1]; })"},
    {element("element with an empty member", "no_unique_address"_topic), "Packed", R"(
  struct Empty {};
  [[no_unique_address]] Empty empty;
  int low : 3 = 0, high[2] = {};
  constexpr Packed() = default;
  constexpr Packed(int k) : low(k & 3), high{0, k >> 2} {}
  constexpr int get() const { return high[1] << 2 | low; })"},
    {element("element with a string", "string"_topic, "__cpp_lib_constexpr_string >= 201907L",
             "<string>"),
     "Named", R"(
  std::string name;
  constexpr Named(int k = 0) : name(k * 3, 'x') {}
  constexpr int get() const { return name.size() / 3; })"},
    {element("element with a vector", "vector"_topic, "__cpp_lib_constexpr_vector", "<vector>"),
     "Nested", R"(
  std::vector<int> all;
  constexpr Nested(int k = 0) : all(k % 3 + 1, k) {}
  constexpr int get() const { return all.back(); })"},
    {element("element with a variant", "variant"_topic, "__cpp_lib_variant >= 202106L",
             "<variant>"),
     "Varied", R"(
  struct Boxed { int v; constexpr ~Boxed() {} };
  std::variant<int, Boxed> held;
  constexpr Varied(int k = 0) : held(k) { if (k & 1) held = Boxed{k}; }
  constexpr int get() const { return held.index() ? std::get<1>(held).v : std::get<0>(held); })"}};

struct Element : Construct<Element> {
  enum class Form : std::size_t {};
  static constexpr auto features = features_of(element_classes);
  static constexpr Role role = {.traits = Trait::has_unrelated_forms};
  Form form{};

  bool generate(Builder& /*b*/) { return true; }
  void print(Printer& p) const override {
    const ElementClass& it = element_classes[form_index()];
    p.require(std::string("struct ").append(it.name).append(" {").append(it.members) + "\n};");
    p.write(it.name);
  }
};

}  // namespace prime_ring::tools::generate
