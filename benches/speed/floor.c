/* The least that a CGI can do: write a response that is already made. */
#include <unistd.h>

extern const char _binary_response_start[], _binary_response_end[];

int main(void) {
  return write(1, _binary_response_start, _binary_response_end - _binary_response_start) < 0;
}
