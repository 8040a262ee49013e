// exit: 134
// stderr: an object has too many references
class Popular {}
static Optional<Popular> kept;

void main()
{
    let object = new Popular();
    __watchObject(object)->strong = __maxCount; // as if by two billion copies
    printf("full\n");
    kept = object;
    printf("%d\n", int(object == kept.value));
}
