; One rocket, for a level cleared or a high score. It is tinted.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.3
size = 5
alpha = 0:0.9 1:0

[emitter rays]
sprite = specks/droplet
blend = add
burst = 40
life = 0.6 0.9
speed = 330 400
drag = 3
gravity = 120
size = 0.6 0.9
align = yes
alpha = 0:1 0.7:1 1:0

[emitter glitter]
sprite = specks/sparkle
blend = add
burst = 20
life = 0.7 1.2
speed = 60 260
drag = 3
gravity = 120
size = 0.5 1
growth = 0:1 0.4:0.5 0.6:1 1:0
