/* What a job says about the choice of its puzzles, beyond their targets. None of it is part of the
 * request, so a book that exists keeps its puzzles when it changes. */
#pragma once

#include "publish/order.h"
#include "render/book/keys.h"

/* For an order that has its target. */
void gp_book_steer(const gp_template *job, gp_order *order);

/* Adds what a job can do about it to an error that says that a small shape has run out. */
void gp_book_explain_shortage(const gp_template *job, gp_error *error);
