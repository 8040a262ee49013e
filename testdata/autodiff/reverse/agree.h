// AGREE(f) compares both derivatives of a function of two floats on a grid that takes each of its branches.
// It prints the name, and any point at which they differ.

bool isNear(float a, float b) { return abs(a - b) <= 1e-4 * (1 + abs(b)); }

#define AGREE(f)                                                                       \
    for (float x = -2.3; x < 4; x += 0.77)                                             \
        for (float y = -1.6; y < 3; y += 0.91)                                         \
        {                                                                              \
            var px = diffPair(x);                                                      \
            var py = diffPair(y);                                                      \
            bwd_diff(f)(px, py, 1.0);                                                  \
            let dx = fwd_diff(f)(diffPair(x, 1.0), diffPair(y, 0.0)).d;                \
            let dy = fwd_diff(f)(diffPair(x, 0.0), diffPair(y, 1.0)).d;                \
            if (!isNear(px.d, dx) || !isNear(py.d, dy))                                \
                printf("at %g, %g: %g, %g for %g, %g in ", x, y, px.d, py.d, dx, dy);  \
        }                                                                              \
    printf("%s\n", #f);
