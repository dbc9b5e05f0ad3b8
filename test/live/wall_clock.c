/* Preloaded, this shifts one process's wall clock by the seconds held in $WALL_CLOCK_OFFSET_FILE. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

static int64_t offset_s(void) {
  static volatile int64_t *shared;
  if (!shared)
    shared = mmap(0, 8, PROT_READ, MAP_SHARED, open(getenv("WALL_CLOCK_OFFSET_FILE"), O_RDONLY), 0);
  return *shared;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  int status = syscall(SYS_clock_gettime, clock, now);
  if (clock == CLOCK_REALTIME) now->tv_sec += offset_s();
  return status;
}

int gettimeofday(struct timeval *now, void *zone) {
  int status = syscall(SYS_gettimeofday, now, zone);
  now->tv_sec += offset_s();
  return status;
}

/* The kernel needs deadlines by its own clock. A monotonic one is too small to be a date. */
#define IS_DATE(time) ((time)->tv_sec > 1000000000)
#define DEADLINE(time)                               \
  IS_DATE(time) ? CLOCK_REALTIME : CLOCK_MONOTONIC, \
      &(struct timespec){(time)->tv_sec - IS_DATE(time) * offset_s(), (time)->tv_nsec}

int pthread_cond_timedwait(pthread_cond_t *cond, pthread_mutex_t *mutex, const struct timespec *end) {
  return pthread_cond_clockwait(cond, mutex, DEADLINE(end));
}

int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *end) {
  return pthread_mutex_clocklock(mutex, DEADLINE(end));
}

int sem_timedwait(sem_t *semaphore, const struct timespec *end) {
  return sem_clockwait(semaphore, DEADLINE(end));
}
