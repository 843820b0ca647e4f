#include <iostream>
#include <prime_ring/prime_ring.hpp>

int main() {
  int number = 0;
  for (int n = 0; std::cin >> n && n >= 1 && n <= prime_ring::max_n;) {
    std::cout << "Case " << ++number << ":\n";
    const prime_ring::Rings rings = prime_ring::rings_for(n);
    if (rings.empty()) std::cout << "No Answer\n";
    for (const prime_ring::Ring ring : rings) {
      for (const int value : ring) std::cout << (value == 1 ? "" : " ") << value;
      std::cout << '\n';
    }
  }
}
