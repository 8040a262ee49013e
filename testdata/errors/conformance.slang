// Types that do not meet their interfaces' requirements.

interface IShape { int area(int scale); }
struct Lacking : IShape {} // error: E38100 'area'
struct Parameters : IShape { int area(int a, int b) { return 0; } } // error: E38105
struct Result : IShape { IShape area(int scale) { return this; } } // error: E38106
struct Direction : IShape { int area(out int scale) { scale = 0; return 0; } } // error: E38108
struct Mutating : IShape { [mutating] int area(int scale) { return 0; } } // error: E38105
struct Throwing : IShape { int area(int scale) throws int { throw 1; } } // error: E38105
interface IMapper { T map<T>(T x); }
struct Narrow : IMapper { T map<T, U>(T x) { return x; } } // error: E38107
interface IFactory { static int make(); }
struct Instance : IFactory { int make() { return 0; } } // error: E38105
interface IOwner { associatedtype Item : IShape; }
struct NoItem : IOwner {} // error: E38100 'Item'
struct WrongItem : IOwner { typealias Item = int; } // error: E38029
interface ISized { static const int size; property int used { get; set; } }
struct ReadOnly : ISized { static const int size = 1; property int used { get { return 0; } } } // error: E38105
interface IPolygon : IShape {}
struct Inherited : IPolygon {} // error: E38100 'area'
interface IGreeter { int greet() { return 1; } }
struct Unmarked : IGreeter { int greet() { return 2; } } // error: E30853
struct Marked : IGreeter { override int wave() { return 2; } } // error: E30854
