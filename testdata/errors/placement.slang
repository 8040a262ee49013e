// Declarations in places that cannot hold them.

struct Point { int x; }
__init() {} // error: E30102
extension Point { int y; } // error: E31400 'y'
extension Point { __deinit() {} } // error: E60400
interface IShape { int area; } // error: E30303
struct Gauge { property int level { get { return 1; } get { return 2; } } } // error: E30200

// Checking goes on after them.
int later() { return missing; } // error: E30015
