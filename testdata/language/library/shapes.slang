module shapes;

__exported import units;
import util.numbers;
__include "shapes/square";
__include shapes.secret;
public interface IShape { int area(); }
int scale() { return 2; }
public int doubledArea<S : IShape>(S shape) { return shape.area() * scale(); }
public int nextThroughShapes() { return numbers.next(); }
