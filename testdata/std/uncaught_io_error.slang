// exit: 1
// stderr: error: 'main' threw an uncaught 'IOError': no/such/file: no such file or directory
import std;

void main() throws IOError
{
    printf("opening\n");
    let file = try File("no/such/file");
}
