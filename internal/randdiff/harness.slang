Outcome plain(Point p) {
    var body = p.body();
    begin();
    let y = subject(p.x(), body, p.array(), p.list());
    return end(loss(y, body.mass, body.velocity), 0);
}
Outcome forward(Point p, Point u) {
    var body = diffPair(p.body(), u.bodyChange());
    begin();
    let y = fwd_diff(subject)(diffPair(p.x(), u.x()), body, diffPair(p.array(), u.array()), diffPair(p.list(), u.list()));
    return end(loss(y.p, body.p.mass, body.p.velocity), loss(y.d, body.d.mass, body.d.velocity));
}
Outcome backward(Point p, Point u, Outcome known) {
    var x = diffPair(p.x());
    var body = diffPair(p.body(), lossByBody());
    var array = diffPair(p.array());
    var list = diffPair(p.list());
    begin();
    bwd_diff(subject)(x, body, array, list, 1.0);
    return end(known.value, u.dotAll(x.d, body.d, array.d, list.d));
}
void run() {
    let p = Point.random();
    let u = Point.random();
    startDice = dice;
    let here = plain(p);
    judge(here, forward(p, u), backward(p, u, here), plain(p.moved(u, -nudge)), plain(p.moved(u, nudge)));
}
