// only: none
[require(spvRayQueryKHR)] [require(hlsl, sm_6_5)] void query() {}
void inferred() { query(); }

[require(spirv, sm_6_6)] void implied() { inferred(); }
[require(hlsl, sm_6_0)] void tooOld() { inferred(); } // error: E36104 'sm_6_5'
[require(spirv)] void undeclared() { inferred(); }    // error: E36104 'spvRayQueryKHR'
[require(metal)] void elsewhere() { inferred(); }     // error: E36108 'metal'
[require(spirv, vertex)] void drops() { discard; }    // error: E36117 vertex
[require(hlsl, glsl)] void both() {}                  // error: E36111 no target
[require(spvNonsense)] void unknown() {}              // error: E36105 'spvNonsense'

// What the core module needs of other targets is taken on trust.
[require(hlsl, fragment)] float slope(float x) { return ddx(x); }

[require(hlsl)] [require(spirv)]
interface IPortable
{
    void work();
}

[require(hlsl)]
struct Narrow : IPortable // error: E36118 'spirv'
{
    void work() {} // error: E36119 'spirv'
}

struct Needy : IPortable
{
    void work() { query(); } // error: E36110 'sm_6_5'
}
