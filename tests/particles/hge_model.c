#include "tests/particles/hge_model.h"

static double between(Model *model, double from, double to)
{
    return from + (to - from) * random_u32(&model->random) / UINT32_MAX;
}

static void start_trait(Model *model, Mote *mote, int trait, double from, double to,
                        double variation)
{
    mote->now[trait] = between(model, from, from + (to - from) * variation);
    mote->rate[trait] = (to - mote->now[trait]) / mote->life;
}

static Mote model_birth(Model *model, Vec2 last)
{
    const Preset *preset = &model->preset;
    const double along = between(model, 0, 1);
    const double speed = between(model, preset->speed[0], preset->speed[1]);
    double heading = preset->direction - M_PI_2 + between(model, -0.5, 0.5) * preset->spread;
    if (preset->relative) {
        heading += atan2((double)last.y - model->at.y, (double)last.x - model->at.x) + M_PI_2;
    }
    Mote mote = {.rate = {speed * cos(heading), speed * sin(heading)}};
    mote.now[X] = last.x + (model->at.x - last.x) * along + between(model, -2, 2);
    mote.now[Y] = last.y + (model->at.y - last.y) * along + between(model, -2, 2);
    mote.life = between(model, preset->life[0], preset->life[1]);
    mote.gravity = between(model, preset->gravity[0], preset->gravity[1]);
    mote.radial = between(model, preset->radial[0], preset->radial[1]);
    mote.tangential = between(model, preset->tangential[0], preset->tangential[1]);
    start_trait(model, &mote, SIZE, preset->size[0], preset->size[1], preset->size_variation);
    start_trait(model, &mote, SPIN, preset->spin[0], preset->spin[1], preset->spin_variation);
    for (int i = 0; i < 4; i++) {
        start_trait(model, &mote, RED + i, preset->colour[0][i], preset->colour[1][i],
                    i < 3 ? preset->colour_variation : preset->alpha_variation);
    }
    return mote;
}

void model_step(Model *model, Vec2 to)
{
    const Vec2 last = model->at;
    model->at = to;
    size_t kept = 0;
    for (size_t i = 0; i < model->count; i++) {
        Mote mote = model->motes[i];
        mote.age += STEP;
        const double distance = hypot(mote.now[X] - model->at.x, mote.now[Y] - model->at.y);
        const double x = (mote.now[X] - model->at.x) / distance;
        const double y = (mote.now[Y] - model->at.y) / distance;
        mote.rate[X] += (x * mote.radial - y * mote.tangential) * STEP;
        mote.rate[Y] += (y * mote.radial + x * mote.tangential + mote.gravity) * STEP;
        for (int trait = 0; trait < TRAITS; trait++) {
            mote.now[trait] += mote.rate[trait] * STEP;
        }
        if (mote.age < mote.life) {
            model->motes[kept++] = mote;
        }
    }
    model->count = kept;
    model->residue += model->preset.rate * STEP;
    while (model->residue >= 1) {
        model->residue -= 1;
        if (model->count < HGE_LIMIT) {
            model->motes[model->count++] = model_birth(model, last);
        }
    }
    model->born = model->count - kept;
}
