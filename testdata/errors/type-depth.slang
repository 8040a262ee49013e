// A type nested past the limit.

struct Box<T> {}
typealias Four<T> = Box<Box<Box<Box<T>>>>;
typealias Sixteen<T> = Four<Four<Four<Four<T>>>>;
typealias Deep<T> = Sixteen<Sixteen<Sixteen<Sixteen<T>>>>;
typealias Deeper<T> = Deep<Deep<Deep<Deep<T>>>>;
typealias Deepest<T> = Deeper<Deeper<Deeper<Deeper<T>>>>;
typealias TooDeep = Deepest<Deepest<int>>; // error: E39997
