package dev.mapwright.bench.textbook;

/** The columns of the events that textbook jobs use. */
enum Event {
    ID(0),
    VISITOR(1),
    COUNTRY(2),
    SHOP(3),
    PRODUCT(4),
    CENTS(5),
    SEEN(7),
    URL(8);

    private final int index;

    Event(int index) {
        this.index = index;
    }

    String of(String[] fields) {
        return fields[index];
    }

    long number(String[] fields) {
        return Long.parseLong(of(fields));
    }
}
