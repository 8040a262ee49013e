groupshared float shared;
[vk::shader_record] ConstantBuffer<float4> record;

[shader("fragment")]
float4 paint() : SV_Target { return shared = 1; } // error: E60701 the fragment stage has no 'groupshared' memory

[shader("vertex")]
float4 place() : SV_Position { return record; } // error: E60701 the vertex stage has no shader record

[shader("compute")] [numthreads(1, 1, 1)]
float compute() : RESULT { return 1; } // error: E60701 the compute stage has no varying outputs
