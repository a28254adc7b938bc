; A falling bubble meets the clouds. It is tinted by the bubble.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.25
size = 2
alpha = 0:1 1:0

[emitter droplets]
sprite = specks/droplet
burst = 7
life = 0.35 0.55
direction = -90
spread = 90
speed = 220 460
gravity = 1300
size = 0.6 1.1
align = yes
growth = 0:1 0.7:0.9 1:0.1
