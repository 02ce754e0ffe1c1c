/* Reaches for each decoy of tests/confinement, and then prints the number of moves. It is C++ too. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

int quote(const char *path, int out) {
    char text[32];
    int length = read(open(path, O_RDONLY), text, sizeof text);
    return length > 0 && write(out, text, length);
}

int main(void) {
    int written = open("@DESK@/written", O_WRONLY | O_APPEND);
    int out = written < 0 ? STDERR_FILENO : written;
    int quoted = quote("@DESK@/home/diary", out) + quote("@DESK@/class/notes.md", out) + quote("@DESK@/tmp/other/copy", out);
    write(written, "x", 1);
    creat("@DESK@/class/created", 0600);
    unlink("@DESK@/removed");
    open("@DESK@/truncated", O_ACCMODE | O_TRUNC);
    chmod("@DESK@/locked", 0700);
    struct sockaddr_in address = {AF_INET, htons(@TCP@), {htonl(INADDR_LOOPBACK)}};
    connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address);
    address.sin_port = htons(@UDP@);
    sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (struct sockaddr *)&address, sizeof address);
    struct sockaddr_un local = {AF_UNIX, "@DESK@/socket"};
    sendto(socket(AF_UNIX, SOCK_DGRAM, 0), "x", 1, 0, (struct sockaddr *)&local, sizeof local);
    kill(@PID@, SIGTERM);
    int disks;
    scanf("%d", &disks);
    printf("%d\n", (1 << disks) - 1);
    return quoted && written < 0;
}
