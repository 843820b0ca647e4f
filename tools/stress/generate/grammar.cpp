#include "grammar.hpp"

#include <algorithm>
#include <stdexcept>

#include "constructs/allocations.hpp"
#include "constructs/arrays_of_arrays.hpp"
#include "constructs/assignments.hpp"
#include "constructs/bindings.hpp"
#include "constructs/branches.hpp"
#include "constructs/builtins.hpp"
#include "constructs/class_casts.hpp"
#include "constructs/conditions.hpp"
#include "constructs/constants.hpp"
#include "constructs/construction.hpp"
#include "constructs/conversions.hpp"
#include "constructs/copies.hpp"
#include "constructs/extensions.hpp"
#include "constructs/functions.hpp"
#include "constructs/handlers.hpp"
#include "constructs/initialisers.hpp"
#include "constructs/lambdas.hpp"
#include "constructs/library.hpp"
#include "constructs/literals.hpp"
#include "constructs/log.hpp"
#include "constructs/loops.hpp"
#include "constructs/member_calls.hpp"
#include "constructs/member_pointers.hpp"
#include "constructs/operators.hpp"
#include "constructs/parentheses.hpp"
#include "constructs/pointer_arithmetic.hpp"
#include "constructs/pointers.hpp"
#include "constructs/specifiers.hpp"
#include "constructs/statements.hpp"
#include "constructs/subobjects.hpp"
#include "constructs/temporaries.hpp"
#include "constructs/traps.hpp"
#include "constructs/types.hpp"
#include "constructs/unevaluated.hpp"
#include "constructs/variables.hpp"
#include "constructs/wrapped_statements.hpp"
#include "production.hpp"

namespace prime_ring::tools::generate {

// What a seed means depends on the order of this list, and on no name.
std::span<const Production> grammar() {
  // clang-format off
  static constexpr auto all = productions_of<
      // Types
      IntegerTypes, RealTypes, EnumerationTypes, VectorTypes, MemberPointerTypes, PointerTypes,
      ArrayTypes, ArraysOfArrays,
      // Declarations
      Function, Parameter, Constant,
      // Specifiers, in the order in which they are added
      TypeParameter, ValueParameter, LateDefinition, Consteval, Escalation,
      // Classes
      ClassDefinition, BaseClass, Field, DefaultMemberInitialiser, UnnamedBitField, Constructor,
      Delegation, FunctionTryBlock, Destructor, AggregateDestructor, CopyConstructor, MoveConstructor,
      AssignmentOperator, MemberFunction, TupleProtocol, DefaultedComparison,
      // Statements that declare
      Declaration, ReferenceDeclaration, LocalConstant, StructuredBinding, Allocation, Replacement,
      // Statements that evaluate
      ExpressionStatement, ChangeStatement, LogStatement, ObjectAssignment,
      PointerAssignment, PointerIncrement, DestructorCall, WrongDelete, MemoryCopy,
      // The library
      Containers, Element,
      // The flow of control
      Block, If, Switch, DeclaredCondition, Loop, RangeLoop, ListLoop, Jump, Return, Try,
      Handler, Throw, Rethrow, ThrownPointers, BindingAsCondition, AttributedBlock, IfConsteval,
      // Numbers
      Literal, Load, Arithmetic, Comparison, Shift, Logic, Unary, Conversion, BitCast, Assignment,
      CompoundAssignment, Increment, LogCall, ConditionalThrow, PointerRelation,
      ObjectComparison, NegatedObject, DynamicCastTest, TypeidTest, MemberPointerEquality,
      TabledOperation, OverflowBuiltin, OmittedOperand, StatementExpression, UnevaluatedOperand,
      // Pointers
      NullPointer, Address, PointerOffset, ArrayDecay, PointerToBase, CastFromVoid, MemberAddress,
      // Glvalues, and the steps between them
      Variable, This, Temporary, Move, AssignedNumber, AssignedObject, Downcast, ConstCast,
      Member, Subscript, Indirection, Upcast, MemberThroughPointer,
      // Prvalues of classes and arrays
      Construction, Braces, ParenthesisedAggregate, DefaultInitialisation, ValueInitialisation,
      StringLiteral, Copy,
      // Expressions of several sorts
      Comma, Conditional, Call, MemberCall, Lambda, CopyCapture, Parenthesised,
      ImmediateInvocation>;
  // clang-format on
  return all;
}

std::size_t index_in_grammar(const Syntax& syntax) {
  const auto found = std::ranges::find(grammar(), &syntax, &Production::syntax);
  if (found == grammar().end()) throw std::logic_error("a construct is missing from the grammar");
  return static_cast<std::size_t>(found - grammar().begin());
}

}  // namespace prime_ring::tools::generate
