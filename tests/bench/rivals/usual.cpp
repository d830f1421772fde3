// jaf as it is usually solved in C++: a stream extraction for every bit.
#include <fstream>

int main() {
    std::ifstream in("jaf.in");
    std::ofstream out("jaf.out");
    int codes, length, bit;
    for (in >> codes; codes > 0; codes--) {
        int remainder = 0;
        for (in >> length; length > 0; length--) {
            in >> bit;
            remainder = (2 * remainder + bit) % 3;
        }
        out << (remainder == 0 ? "DA\n" : "NU\n");
    }
}
