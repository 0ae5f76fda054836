/* Written by tests/bench/win_chances.py, which explains the terms. */
static const double CHANCE_TERMS[] = {0.512, 0.673};
