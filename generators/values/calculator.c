#include "values/calculator.h"

Status calculator_open(Calculator *calculator, Error *error)
{
    *calculator = (Calculator){0};
    const Status status = game_store_new(&calculator->store, error);
    calculator->thermometer.store = calculator->store;
    calculator->notation.thermometer = &calculator->thermometer;
    return status;
}

void calculator_close(Calculator *calculator)
{
    notation_free(&calculator->notation);
    thermometer_free(&calculator->thermometer);
    game_store_free(calculator->store);
    *calculator = (Calculator){0};
}

size_t calculator_bytes(const Calculator *calculator)
{
    return game_store_bytes(calculator->store) + thermometer_bytes(&calculator->thermometer) +
           notation_bytes(&calculator->notation);
}
