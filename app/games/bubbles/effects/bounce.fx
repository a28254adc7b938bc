; A shot bounces. It is tinted by the bubble.
version = 1

[emitter ring]
sprite = specks/ring
blend = add
burst = 1
life = 0.22
growth = 0:0.5 1:1.4
alpha = 0:1 1:0

[emitter sparkles]
sprite = specks/sparkle
blend = add
burst = 4
life = 0.2 0.35
speed = 90 220
drag = 4
size = 0.4 0.8
growth = 0:1 1:0
