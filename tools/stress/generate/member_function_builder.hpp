#pragma once

#include "builder.hpp"

namespace prime_ring::tools::generate {

/// Adds those that are not special to a class that has its bases and fields.
class MemberFunctionBuilder {
 public:
  /// `has_constructor` means one of its own. If it `logs`, it can keep the log for its members.
  MemberFunctionBuilder(Builder& builder, ClassDefinition& own, bool has_constructor, bool logs)
      : b_(builder), own_(own), has_constructor_(has_constructor), logs_(logs) {}

  void add_tuple_protocol();
  void add_comparison();
  /// False if one that is needed cannot be generated.
  bool add_overriders();
  void add_own();

 private:
  bool add_function(Name name, const Type& type, MemberFunction::Form form, bool overrides = false);
  MemberFunction::Form some_function_form(bool returns_own_class);

  Builder& b_;
  ClassDefinition& own_;
  bool has_constructor_;
  bool logs_;
};

}  // namespace prime_ring::tools::generate
