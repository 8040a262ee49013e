package syntax

import (
	"strings"
	"testing"
)

// eachCase runs lines of the form "source ==> tree".
func eachCase(t *testing.T, cases string, run func(text string) (*parsed, string)) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(cases)) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " ==> ")
		r, got := run(text)
		if got = got[1 : len(got)-1]; got != want || r.sink.Errors() > 0 {
			t.Errorf("%s\n got %s %v\nwant %s", text, got, r.reports(), want)
		}
	}
}

func checkStatements(t *testing.T, v Version, cases string) {
	t.Helper()
	eachCase(t, cases, func(text string) (*parsed, string) {
		r := parse("void main() {"+text+"}", v)
		return r, dump(r.bodies[0].Stmts)
	})
}

func TestOperators(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		a = b += c || d && a | b ^ c & d == a; ==> (a = (b += (c || (d && (a | (b ^ (c & (d == a))))))))
		a - b - c * d % a << 1; ==> (((a - b) - ((c * d) % a)) << 1)
		a ? b : c ? d : a = 1; ==> (Conditional a b (Conditional c d (a = 1)))
		-a++ + !*b; ==> ((Unary - (Unary ++ a Postfix)) + (Unary ! (Unary * b)))
		a - 1 - -1.xx; ==> ((a - 1) - (Unary - 1.xx))
		a.b->c::d(1,)[2, 3]; ==> (Index (Call a.b->c::d [1]) [2 3])
		a is T && b as G<T> == none; ==> ((a is T) && ((b as (Apply G [T])) == none))
		a, b; ==> (a , b)
		a = try f() + 1; ==> (a = ((Unary try (Call f)) + 1))
		expand a += each b; ==> (Unary expand (a += (Unary each b)))
		a = new ns.C(1).b; ==> (a = (Call ns.C [1] New).b)
		f(sizeof(int*), __fwd_diff(f), __move(a), {1, {},}); ==> (Call f [(Builtin sizeof [(PointerType int)]) (Builtin fwd_diff [f]) (Builtin __move [a]) (InitList [1 (InitList)])])
		a.operator()(operator+(b, ::c)); ==> (Call a.operator() [(Call operator+ [b ::c])])
		f((int x) => x < a, [&]() => { a; }); ==> (Call f [(Lambda [(Param x int)] (x < a)) (Lambda ByReference (Block [a]))])
	`)
	checkStatements(t, Version2026, `f((a, b), (), (a)); ==> (Call f [(Tuple [a b]) (Tuple) (Paren a)])`)
}

func TestGenericArgumentsOrComparison(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		f(a < b, c > (d)); ==> (Call f [(a < b) (c > (Paren d))])
		f(g < b, c > (d)); ==> (Call f [(Call (Apply g [b c]) [d])])
		g<G<G<int*>>, (a > b), 1 << 2>(); ==> (Call (Apply g [(Apply G [(Apply G [(PointerType int)])]) (Paren (a > b)) (1 << 2)]))
		v.get<G<T>>(1); ==> (Call (Apply v.get [(Apply G [T])]) [1])
		v.get<a, b>(1); ==> (Call (Apply v.get [a b]) [1])
		a = ns::G<a && b>::value; ==> (a = (Apply ns::G [(a && b)])::value)
		a = v.size < 0 || v.size > (b); ==> (a = ((v.size < 0) || (v.size > (Paren b))))
		f(v.x < a, v.y > (b)); ==> (Call f [(v.x < a) (v.y > (Paren b))])
		int i; f(v.size < i, a > (b)); ==> (VarDecl i int) (Call f [(v.size < i) (a > (Paren b))])
		a = b < c && v.size < d >> 1; ==> (a = ((b < c) && (v.size < (d >> 1))))
		{ int g; f(g < a, b > (c)); } g<a>(b); ==> (Block [(VarDecl g int) (Call f [(g < a) (b > (Paren c))])]) (Call (Apply g [a]) [b])
		G<unorm float, functype(out T) -> T> x; ==> (VarDecl x (Apply G [(ModifiedType [unorm] float) (FuncType [(ModifiedType [out] T)] T)]))
	`)
}

func TestCastOrParentheses(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		(T) - a + (a) - b; ==> (((Cast T (Unary - a)) + (Paren a)) - b)
		(T)(a).b + (f)(a); ==> ((Cast T (Paren a).b) + (Call (Paren f) [a]))
		(ns.S**)&a; ==> (Cast (PointerType (PointerType ns.S)) (Unary & a))
		(T.count) * 2; ==> ((Paren T.count) * 2)
		(G<T>[2])a; ==> (Cast (Index (Apply G [T]) [2]) a)
		(a) is T; ==> ((Paren a) is T)
		(T){1}; ==> (Cast T (InitList [1]))
	`)
}

func TestDeclarationOrExpression(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		T * x; a * b; ==> (VarDecl x (PointerType T)) (a * b)
		T.count * a + 1; ==> ((T.count * a) + 1)
		G<T>.Inner[2] x = 1, y; ==> (VarDecl x (Index (Apply G [T]).Inner [2]) 1) (VarDecl y (Index (Apply G [T]).Inner [2]))
		a < b > c; ==> ((a < b) > c)
		T & ns.I x; ==> (VarDecl x (T & ns.I))
		int (*p)[3]; T(a); ==> (VarDecl p (PointerType (Index int [3]))) (Call T [a])
		no_diff T x; no_diff f(); ==> (VarDecl x [no_diff] T) (Unary no_diff (Call f))
		typedef int a; a * b; ==> (AliasDecl a int) (VarDecl b (PointerType a))
		__borrow x = a; __inout y = b; ==> (VarDecl x Form=3 a) (VarDecl y Form=4 b)
		[attr] static let x : T = 1; ==> (VarDecl x [static] [(Attribute attr)] Form=2 T 1)
		struct S { void m() { ? } } S x; ==> (AggregateDecl S [(FuncDecl m void {...})] HasBody) (VarDecl x S)
	`)
}

func TestKeywordsAsNames(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		int sample, in; sample = in; ==> (VarDecl sample int) (VarDecl in int) (sample = in)
		indices[0][1] = var; func(let); module.a++; ==> ((Index (Index indices [0]) [1]) = var) (Call func [let]) (Unary ++ module.a Postfix)
		int each, expand; each * expand - 1; ==> (VarDecl each int) (VarDecl expand int) ((each * expand) - 1)
		payload is T; new = layout(1); ==> (payload is T) (new = (Call layout [1]))
		struct line {}; line is = 1; ==> (AggregateDecl line HasBody) (EmptyStmt) (VarDecl is line 1)
		T countof; countof(1, 2); ==> (VarDecl countof T) (Call countof [1 2])
	`)
}

func TestStatements(t *testing.T) {
	checkStatements(t, VersionLegacy, `
		if (a) b; else if (let x = c) if (d) a; else b; ==> (If a b (If x c (If d a b)))
		[unroll] for (int i = 0; i < a; i++, b++) {} ==> (Loop [(Attribute unroll)] (VarDecl i int 0) (i < a) ((Unary ++ i Postfix) , (Unary ++ b Postfix)) (Block))
		outer: for (;;) break outer; ==> (Labeled outer (Loop (Jump break outer)))
		for (let x in a) continue; for (inout x in a); ==> (ForIn x a (Jump continue)) (ForIn x Inout a (EmptyStmt))
		while (a) discard; do b; while (c); ==> (Loop a (Jump discard)) (Loop c b TestAfter)
		do throw a; catch (e: T) b; catch return c; ==> (DoCatch (DoCatch (Jump throw a) (Param e Modern T) b) (Jump return c))
		switch (a) { case T::b: default: defer c; } ==> (Switch a (Block [(Case T::b) (Case) (Defer c)]))
		$for (i in Range(1, 4)) a; ==> (StaticFor i 1 4 a)
		__target_switch { case cpp: __intrinsic_asm "f($0)"; } ==> (Switch __target_switch (Block [(Case cpp) (IntrinsicAsm f($0))]))
		__requireCapability(a, b); ==> (RequireCapability [a b])
	`)
}

func TestDeclarations(t *testing.T) {
	eachCase(t, `
		int* a[2][3], b; ==> (VarDecl a (Index (Index (PointerType int) [3]) [2])) (VarDecl b int)
		static const uint a = (uint)-1, b = a < 2; ==> (VarDecl a [static const] uint (Cast uint -1)) (VarDecl b [static const] uint (a < 2))
		let a = later<int>(1) + X<2>::n; ==> (VarDecl a Form=2 ((Call (Apply later [int]) [1]) + (Apply X [2])::n))
		var a : X<Y<int>>= 1; ==> (VarDecl a Form=1 (Apply X [(Apply Y [int])]) 1)
		[[vk::binding(0)]] [a, b c] T t : register(t0); ==> (VarDecl t [(Attribute vk::binding [0]) (Attribute a) (Attribute b) (Attribute c)] T [(Semantic register [t0])])
		layout(binding = 1) uniform T t; ==> (VarDecl t [uniform] [(Attribute vk::binding [1 0])] T)
		T f(void) : SV_Target; ==> (FuncDecl f T [(Semantic SV_Target)])
		T f(__consuming T, out T x[] = 1) throws E {} ==> (FuncDecl f [(Param [__consuming] T) (Param x [out] (Index T) 1)] T E {...})
		func operator<(a: T) -> T*; ==> (FuncDecl operator< [(Param a Modern T)] (PointerType T))
		void f<A : I & J = B, let N : int = 2, uint M, each P, let each Q>(expand each P p); ==> (FuncDecl f (Generic [(GenericParam A (I & J) B) (GenericParam N IsValue int 2) (GenericParam M IsValue uint) (GenericParam P IsPack) (GenericParam Q IsValue IsPack)]) [(Param p (Unary expand (Unary each P)))] void)
		__generic<A> void f() where optional A : I, J where A(B) implicit; ==> (FuncDecl f (Generic [(GenericParam A)] [(Constraint Optional A I) (Constraint Optional A J) (Constraint Kind=3 A B)]) void)
		void f() where nonempty(P) where countof(P) == N + 1 where A.B == C; ==> (FuncDecl f (Generic [(Constraint Kind=4 P) (Constraint Kind=5 P (N + 1)) (Constraint Kind=1 A.B C)]) void)
		class C : I { __init() throws E; __deinit() {} __copy(This o) {} } ==> (AggregateDecl C Kind=1 [I] [(FuncDecl __init Kind=1 E) (FuncDecl __deinit Kind=2 {...}) (FuncDecl __copy Kind=3 [(Param o This)] {...})] HasBody)
		public static struct { uint a : 3; } s; ==> (AggregateDecl <anonymous> [public] [(VarDecl a uint 3)] HasBody) (VarDecl s [public static] <anonymous>)
		struct A; struct B : I = C; ==> (AggregateDecl A) (AggregateDecl B [I] C)
		typedef enum E { A } F, *G; ==> (AggregateDecl E Kind=3 [(EnumCaseDecl A)] HasBody) (AliasDecl F E) (AliasDecl G (PointerType E))
		enum class E : uint { A = 1, B, }; ==> (AggregateDecl E Kind=3 [uint] [(EnumCaseDecl A 1) (EnumCaseDecl B)] HasBody EnumClass)
		interface I { associatedtype A : J; __constraint A == This; } ==> (AggregateDecl I Kind=2 [(AssociatedTypeDecl A [J]) (ConstraintDecl (Constraint Kind=1 A This))] HasBody)
		extension<A> A[2] : I { property p : A { get; [x] set(v) {} } } ==> (AggregateDecl (Generic [(GenericParam A)]) Kind=4 (Index A [2]) [I] [(PropertyDecl p A [(FuncDecl get Kind=4) (FuncDecl set [(Attribute x)] Kind=5 [(Param v Modern)] {...})])] HasBody)
		__subscript(int i) -> T { ref; } property T* p; ==> (PropertyDecl __subscript IsSubscript [(Param i int)] T [(FuncDecl ref Kind=6)]) (PropertyDecl p (PointerType T))
		cbuffer B : register(b0) { int a; } ==> (VarDecl B ConstantBuffer [(Semantic register [b0])] (AggregateDecl SLANG_ParameterGroup_B [(VarDecl a int)] HasBody))
		cbuffer B {} b; ==> (AggregateDecl B HasBody) (VarDecl b (Apply ConstantBuffer [B]))
		namespace a::b { using namespace c.d; } ==> (NamespaceDecl a [(NamespaceDecl b [(UsingDecl c.d)])])
		module; __exported import a.b; __include "c\d"; ==> (ModuleRefDecl Kind=2) (ModuleRefDecl a/b [__exported]) (ModuleRefDecl c\d Kind=1 Quoted)
		__transparent_block { typealias A = B; } __ignored_block { ? } type_param P : I; ==> (AliasDecl A B) (AggregateDecl P [type_param extern] [I])
	`, func(text string) (*parsed, string) {
		r := parse(text, VersionLegacy)
		return r, dump(r.file.Decls)
	})
}

func TestUsesVisibility(t *testing.T) {
	for text, want := range map[string]bool{"struct S { private int a; }": true, "void f() { public int a; } int internal;": false} {
		if got := parse(text, VersionLegacy).file.UsesVisibility; got != want {
			t.Errorf("%s: got %t", text, got)
		}
	}
}

func TestExtents(t *testing.T) {
	r := parse("[a] void f() { if (a) b; else if (c) ::g<G<T>>(-1) ; }", VersionLegacy)
	elseIf := r.bodies[0].Stmts[0].(*If).Else.(*If)
	call := elseIf.Then.(*ExprStmt).X.(*Call)
	file := r.files.Files()[0]
	for want, node := range map[string]Node{
		file.Text:                r.file.Decls[0],
		"if (c) ::g<G<T>>(-1) ;": elseIf,
		"::g<G<T>>(-1)":          call,
		"G<T>":                   call.X.(*Apply).Args[0],
		"-1":                     call.Args[0],
	} {
		if at := node.Span(); file.Text[at.Start-file.Base:at.End-file.Base] != want {
			t.Errorf("%q has the span %v", want, at)
		}
	}
}

func TestScopeIndexFollowsShadowing(t *testing.T) {
	var s scope
	s.declare("x", NameType)
	mark := s.open()
	for range 100 {
		s.declare("x", NameValue)
		s.declare("y", NameValue)
	}
	inside := s.classify("x")
	s.close(mark)
	if inside != NameValue || s.classify("x") != NameType || s.classify("y") != NameUnknown {
		t.Errorf("x is %d inside and %d outside; y is %d outside", inside, s.classify("x"), s.classify("y"))
	}
}
