// A construct says side by side how it is generated, printed and run.
#pragma once

#include <algorithm>
#include <stress/generate/builder.hpp>
#include <stress/interpret/interpreter.hpp>
#include <stress/program/printer.hpp>
