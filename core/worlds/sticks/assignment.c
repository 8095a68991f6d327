#include "core/worlds/sticks/assignment.h"

#include "core/base/memory.h"

#include <math.h>
#include <stdbool.h>

typedef struct Place {
    size_t row;      // paired with this column, or NOT_FOUND
    size_t previous; // the column before it on the cheapest path
    double price, slack;
    bool reached;
} Place;

typedef struct Pairing {
    const double *costs;
    size_t size;
    double *row_prices;
    Place *columns; // with one more, where a new row waits
} Pairing;

// Reaches one more column from this one's row, and moves the prices so that the step is free.
static size_t reach_next(const Pairing *pairing, size_t from) {
    Place *columns = pairing->columns;
    const size_t row = columns[from].row;
    columns[from].reached = true;
    size_t next = from;
    double least = (double)INFINITY;
    for (size_t i = 0; i < pairing->size; i++) {
        Place *column = &columns[i];
        if (column->reached) {
            continue;
        }
        const double slack =
            pairing->costs[row * pairing->size + i] - pairing->row_prices[row] - column->price;
        if (slack < column->slack) {
            column->slack = slack;
            column->previous = from;
        }
        // Bodies have many equal parts, and a free column among equals ends the search at once.
        if (column->slack < least || (column->slack == least && column->row == NOT_FOUND)) {
            least = column->slack;
            next = i;
        }
    }
    for (size_t i = 0; i <= pairing->size; i++) {
        if (columns[i].reached) {
            pairing->row_prices[columns[i].row] += least;
            columns[i].price -= least;
        } else {
            columns[i].slack -= least;
        }
    }
    return next;
}

static void add_row(const Pairing *pairing, size_t row) {
    Place *columns = pairing->columns;
    for (size_t i = 0; i <= pairing->size; i++) {
        columns[i].slack = (double)INFINITY;
        columns[i].reached = false;
    }
    size_t column = pairing->size;
    columns[column].row = row;
    while (columns[column].row != NOT_FOUND) {
        column = reach_next(pairing, column);
    }
    for (; column != pairing->size; column = columns[column].previous) {
        columns[column].row = columns[columns[column].previous].row;
    }
}

double assignment_least_cost(const double *costs, size_t size) {
    const Pairing pairing = {costs, size, NEW_ARRAY(double, size), NEW_ARRAY(Place, size + 1)};
    for (size_t i = 0; i < size; i++) {
        pairing.columns[i].row = NOT_FOUND;
    }
    for (size_t row = 0; row < size; row++) {
        add_row(&pairing, row);
    }
    double total = 0;
    for (size_t i = 0; i < size; i++) {
        total += costs[pairing.columns[i].row * size + i];
    }
    free(pairing.row_prices);
    free(pairing.columns);
    return total;
}
