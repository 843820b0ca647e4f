// Every public header includes this first.
#pragma once

// A compiler goes on after an #error, and buries it under dozens more. It stops at a missing file.
#if __cplusplus <= 201703L
#include "prime-ring needs C++20 or later: compile with -std=c++20"
#endif
