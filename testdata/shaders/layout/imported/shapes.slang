interface IShape {}
struct Disc : IShape {}
Texture2D ofDisc;
