#include "tests/particles/hge_model.h"

static double between(HgeModel *model, double from, double to)
{
    return from + (to - from) * random_u32(&model->random) / UINT32_MAX;
}

static void start_trait(HgeModel *model, HgeParticle *particle, int trait, double from, double to,
                        double variation)
{
    particle->now[trait] = between(model, from, from + (to - from) * variation);
    particle->rate[trait] = (to - particle->now[trait]) / particle->life;
}

static HgeParticle model_birth(HgeModel *model, Vec2 last)
{
    const Preset *preset = &model->preset;
    const double along = between(model, 0, 1);
    const double speed = between(model, preset->speed[0], preset->speed[1]);
    double heading = preset->direction - M_PI_2 + between(model, -0.5, 0.5) * preset->spread;
    if (preset->relative) {
        heading += atan2((double)last.y - model->at.y, (double)last.x - model->at.x) + M_PI_2;
    }
    HgeParticle particle = {.rate = {speed * cos(heading), speed * sin(heading)}};
    particle.now[X] = last.x + (model->at.x - last.x) * along + between(model, -2, 2);
    particle.now[Y] = last.y + (model->at.y - last.y) * along + between(model, -2, 2);
    particle.life = between(model, preset->life[0], preset->life[1]);
    particle.gravity = between(model, preset->gravity[0], preset->gravity[1]);
    particle.radial = between(model, preset->radial[0], preset->radial[1]);
    particle.tangential = between(model, preset->tangential[0], preset->tangential[1]);
    start_trait(model, &particle, SIZE, preset->size[0], preset->size[1], preset->size_variation);
    start_trait(model, &particle, SPIN, preset->spin[0], preset->spin[1], preset->spin_variation);
    for (int i = 0; i < 4; i++) {
        start_trait(model, &particle, RED + i, preset->colour[0][i], preset->colour[1][i],
                    i < 3 ? preset->colour_variation : preset->alpha_variation);
    }
    return particle;
}

void model_step(HgeModel *model, Vec2 to)
{
    const Vec2 last = model->at;
    model->at = to;
    size_t kept = 0;
    for (size_t i = 0; i < model->count; i++) {
        HgeParticle particle = model->particles[i];
        particle.age += STEP;
        const double distance = hypot(particle.now[X] - model->at.x, particle.now[Y] - model->at.y);
        const double x = (particle.now[X] - model->at.x) / distance;
        const double y = (particle.now[Y] - model->at.y) / distance;
        particle.rate[X] += (x * particle.radial - y * particle.tangential) * STEP;
        particle.rate[Y] +=
            (y * particle.radial + x * particle.tangential + particle.gravity) * STEP;
        for (int trait = 0; trait < TRAITS; trait++) {
            particle.now[trait] += particle.rate[trait] * STEP;
        }
        if (particle.age < particle.life) {
            model->particles[kept++] = particle;
        }
    }
    model->count = kept;
    model->residue += model->preset.rate * STEP;
    while (model->residue >= 1) {
        model->residue -= 1;
        if (model->count < HGE_LIMIT) {
            model->particles[model->count++] = model_birth(model, last);
        }
    }
    model->born = model->count - kept;
}
