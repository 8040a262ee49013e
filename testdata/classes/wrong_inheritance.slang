class Base {}
class Derived : Base {} // error: E60000 inheriting from the class 'Base' is not supported
