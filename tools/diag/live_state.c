#include "tools/diag/live_state.h"

void live_ask(Live *live, const char *question, AnswerHandler on_answer)
{
    live->question = question;
    live->on_answer = on_answer;
    live->answer.text[0] = '\0';
}
