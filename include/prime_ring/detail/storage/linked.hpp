#pragma once

#include <prime_ring/detail/storage/catalogue.hpp>

namespace prime_ring::detail::storage {

/// Every table. It is compiled once, into the library prime_ring::tables.
extern const Catalogue linked_catalogue;

}  // namespace prime_ring::detail::storage
