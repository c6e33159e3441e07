#define BASICS_NAME gp_sieve_basics_portable
#define BASICS_WIDTH 1
#define BASICS_TARGET
#include "gen/sieve/basics_kernel.h"
