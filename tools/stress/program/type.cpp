#include "type.hpp"

#include <mutex>
#include <set>

namespace prime_ring::tools::generate {

namespace {

TypeId intern(const Type& type) {
  static std::mutex guard;
  static std::set<Type> all;
  const std::scoped_lock lock(guard);
  return &*all.insert(type.object()).first;
}

}  // namespace

Type pointer_to(const Type& pointee) { return {Pointer{intern(pointee)}}; }
Type array_of(const Type& element, int extent) { return {Array{intern(element), extent}}; }
Type member_pointer(Name cls, const Type& member) { return {MemberPointer{cls, intern(member)}}; }

Type rewritten(const Type& type, const std::function<Type(const Type&)>& change) {
  Type outer = type.object();
  if (outer.is_array()) outer = array_of(rewritten(outer.element(), change), outer.extent());
  if (outer.is_pointer()) outer = pointer_to(rewritten(outer.pointee(), change));
  return change(outer).as(type.category);
}

}  // namespace prime_ring::tools::generate
