// What a type may inherit, and in which order.

interface IShape {}
struct Base {}
class Root {}
enum Real : float { A } // error: E32000
enum Late : IShape, int { A } // error: E30821
enum Tiny : uint8_t { Last = 255, Over } // warning: E32006
interface IFromStruct : Base {} // error: E30810
struct FromClass : Root {} // error: E30811
struct Second : IShape, Base {} // error: E30820
struct Old : Base {} // warning: E30816
class FromStruct : Base {} // error: E30814
class SecondClass : IShape, Root {} // error: E30822
struct FromParameter<T> : T {} // error: E30832
interface IFirst : ISecond {}
interface ISecond : IFirst {} // error: E39999 inherits from itself
