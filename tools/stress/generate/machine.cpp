#include "machine.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace prime_ring::tools::generate {
namespace {

bool refers_to_later(const Object& part, std::size_t serial) {
  if (part.type.is_reference()) return part.known && part.value.object->root().serial > serial;
  return std::ranges::any_of(part.owned,
                             [&](const Object* it) { return refers_to_later(*it, serial); });
}

}  // namespace

std::int64_t Machine::run_program() {
  try {
    const Number result = run(root_).number;
    require(allocations == 0 && result.whole > std::numeric_limits<std::int64_t>::min());
    return static_cast<std::int64_t>(result.whole);
  } catch (const Thrown&) {
    throw Stop{};
  }
}

Result Machine::run(const Node& node, const Site& site) {
  constexpr int most_steps = 4000;
  require(++steps_ < most_steps && node.construct->run != nullptr);
  const Result result = node.construct->run(*this, node, site);
  if (seen != nullptr) (*seen)[node.id] = result.number;
  return result;
}

// Whether a dead object may even be named is disputed, so only an access to one makes a trap.
Object& Machine::place(const Node& node, const Site& site) {
  Object* const object = run(node, site).object;
  require(object != nullptr && (object->alive || site.purpose != Purpose::other));
  return *object;
}

bool Machine::holds(const Node& condition) {
  return full_expression([&] { return run(condition); }).number.is_true();
}

bool Machine::is_true(Object& object) {
  if (!object.type.is_class()) return read(object).number.is_true();
  const Node* const own = types.conversion(object.type.cls);
  require(own != nullptr);
  const Result result = invoke(own->kids[0], &object, own->type);
  require(result.flow == Flow::returns);
  return result.number.is_true();
}

Object& Machine::named(int name) {
  require(variables_.contains(name));
  return *variables_[name];
}

void Machine::record(const Number& event) {
  log = log * static_cast<std::uint32_t>(root_.number) +
        static_cast<std::uint32_t>(converted(event, Scalar::u32).whole);
  ++events_;
  accesses_.push_back({nullptr, true});
}

void Machine::unsequenced(std::span<const Node> operands,
                          const std::function<void(std::size_t)>& evaluate) {
  const auto acting =
      operands.size() - static_cast<std::size_t>(std::ranges::count_if(operands, is_pure));
  const std::size_t first = accesses_.size();
  // Pure ones go first, so that none is left out when another throws.
  for (const bool pure : {true, false}) {
    for (std::size_t index = 0; index < operands.size(); ++index) {
      if (is_pure(operands[index]) != pure) continue;
      const std::size_t own = accesses_.size();
      const auto check_independence = [&] {
        for (std::size_t earlier = first; earlier < own; ++earlier) {
          for (std::size_t later = own; later < accesses_.size(); ++later) {
            const Access &a = accesses_[earlier], &b = accesses_[later];
            require(a.object != b.object || (!a.writes && !b.writes));
          }
        }
      };
      try {
        evaluate(index);
      } catch (...) {
        require(acting <= (pure ? 0U : 1U));
        check_independence();
        throw;
      }
      check_independence();
    }
  }
}

bool Machine::has_destructors(const std::vector<Cleanup>& list, std::size_t from) const {
  return std::ranges::any_of(std::span(list).subspan(from), [&](const Cleanup& it) {
    return it.object == nullptr || types.has_destructor(it.object->type);
  });
}

Result Machine::with_cleanups(std::vector<Cleanup>& list, const std::function<Result()>& work) {
  const std::size_t mark = list.size();
  const std::size_t locals = locals_.size();
  const auto clean = [&] {
    while (list.size() > mark) {
      const Cleanup last = list.back();
      list.pop_back();
      last.object == nullptr ? require(last.events == events_) : release(*last.object);
    }
  };
  Result result;
  try {
    result = work();
  } catch (const Thrown&) {
    // The standard does not order extended temporaries among the others.
    require(&list == &locals_ || !has_destructors(list, mark) || !has_destructors(locals_, locals));
    clean();
    throw;
  }
  clean();
  return result;
}

Result Machine::full_expression(const std::function<Result()>& work) {
  return with_cleanups(temporaries_, work);
}
Result Machine::scoped(const std::function<Result()>& work) { return with_cleanups(locals_, work); }

void Machine::keep(Object& object, Extent extent) {
  require(extent != Extent::in_doubt);
  // The standard does not say whether an object is created before a temporary that its initialiser
  // extends, and so which of them dies first.
  require(!refers_to_later(object, object.serial) || !types.has_destructor(object.type));
  (extent == Extent::scope ? locals_ : temporaries_).push_back({&object, 0});
  note_destructor(object);
}

void Machine::note_destructor(const Object& object) {
  if (types.has_destructor(object.type)) accesses_.push_back({nullptr, true});
}

void Machine::destroy_early(Object& object) {
  const int before = events_;
  release(object);
  object.in_doubt = true;
  if (events_ != before) temporaries_.push_back({nullptr, events_});
}

void Machine::doubt_temporaries(std::size_t from) {
  require(!has_destructors(temporaries_, from));
  for (const Cleanup& it : std::span(temporaries_).subspan(from)) it.object->in_doubt = true;
}

Result Machine::invoke(const Node& body, Object* on, const Type& returns, Object* result) {
  require(std::ranges::count(running_, &body) == 0);  // its variables have one place each
  running_.push_back(&body);
  const Frame outer = std::exchange(frame, {on, returns, result});
  const auto leave_it = [&] {
    running_.pop_back();
    frame = outer;
  };
  try {
    const Result given_back = run_scoped(body);
    require(given_back.flow == Flow::onward || given_back.flow == Flow::returns);
    if (finished != nullptr) finished->insert(&body);
    leave_it();
    return given_back;
  } catch (const Thrown&) {
    leave_it();
    throw;
  }
}

}  // namespace prime_ring::tools::generate
