; A firework becomes a star. It is tinted by its kind.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.35
size = 5
alpha = 0:1 1:0

[emitter shell]
sprite = specks/glow
blend = add
burst = 36
life = 0.7 0.95
speed = 270 300
drag = 3.5
gravity = 70
size = 0.5 0.65
growth = 0:1.2 0.7:0.9 1:0.1

[emitter core]
sprite = specks/star
blend = add
burst = 14
life = 0.6 1.1
speed = 60 190
drag = 3.5
gravity = 70
size = 0.2 0.36
spin = -200 200
alpha = 0:1 0.4:0.4 0.55:1 0.7:0.3 0.85:1 1:0
