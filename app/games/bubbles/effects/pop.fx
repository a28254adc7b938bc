; A bubble pops. It is tinted by the bubble.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.18
size = 2.2
alpha = 0:1 1:0

[emitter droplets]
sprite = specks/droplet
burst = 9
life = 0.3 0.55
shape = ring 12 22
outward = yes
spread = 30
speed = 160 380
gravity = 700
drag = 3
size = 0.6 1.2
align = yes
growth = 0:1 0.6:0.9 1:0.1

[emitter sparkles]
sprite = specks/sparkle
blend = add
burst = 3
life = 0.4 0.7
speed = 40 190
drag = 3
size = 0.6 1.1
growth = 0:0.3 0.2:1 1:0.1
