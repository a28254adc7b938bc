; A fireball is shot down, and the sea puts it out.
version = 1

[emitter steam]
sprite = specks/cloud
burst = 4
life = 0.5 0.8
speed = 50 150
drag = 3
size = 0.35 0.55
angle = 0 360
growth = 0:0.4 1:1.2
alpha = 0:0.8 1:0

[emitter flames]
sprite = specks/flame
burst = 7
life = 0.25 0.45
speed = 260 480
drag = 5
size = 0.4 0.6
align = yes
growth = 0:1 1:0.2
