/* Reads each clock and makes one timed wait. scripts/check-32-bit runs it frozen at 1,000,000,000 s. */
#define _GNU_SOURCE
#include <assert.h>
#include <errno.h>
#include <semaphore.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>

int main(void) {
  struct timespec now;
  struct timeval day;
  clock_gettime(CLOCK_REALTIME, &now);
  gettimeofday(&day, 0);
  assert(now.tv_sec == 1000000000 && now.tv_nsec == 0);
  assert(day.tv_sec == 1000000000 && day.tv_usec == 0 && time(0) == 1000000000);

  struct tms unused;
  const clock_t start = times(&unused);
  sem_t never;
  sem_init(&never, 0, 0);
  now.tv_nsec = 100000000;
  assert(sem_timedwait(&never, &now) == -1 && errno == ETIMEDOUT);
  assert(times(&unused) - start >= 9);
  gettimeofday(&day, 0);
  assert(day.tv_sec == 1000000000 && day.tv_usec / 1000 == 100);
  return 0;
}
