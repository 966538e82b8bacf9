// Calls @name with the arguments of the command line, and prints what it returns.
//
//   call @usage
//
// One that is left out has the value that the script gave it.
@includes
#include "torchxref.hpp"

int main(int argc, char** argv) {
  const auto argument = [&](int at, const char* fallback) { return std::string(at < argc ? argv[at] : fallback); };
  try {
    @statement
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
  }
}
