// exit: 3
// stderr: leaving with 3

import std;
#include "noisy.h"

void main()
{
    printf("%lld %d\n", arguments().count, environment("SLANGO_TEST_NOT_SET").hasValue);

    let start = Instant.now();
    sleep(Duration.fromMilliseconds(2));
    printf("%d %.1f\n", start.elapsed() >= Duration.fromSeconds(0.001), Duration.fromNanoseconds(1500000).milliseconds);

    let neverDestroyed = Unique(1);
    eprintf("leaving with %d\n", 3);
    exit(3);
}
