// flags: -profile spirv_1_5 -capability spvShaderClockKHR -restrictive-capability-check
[require(SPV_KHR_shader_clock)] void given() {}
[require(spvInt64Atomics)] void notGiven() {}

[numthreads(1, 1, 1)] void fits() { given(); }
[numthreads(1, 1, 1)] void exceeds() { notGiven(); } // error: E41013 'spvInt64Atomics'
