; Petals along the crest of the wave, which lies along x and runs towards -y.
version = 1

[emitter petals]
sprite = specks/petal
rate = 110
life = 0.8 1.5
shape = line 1080
direction = -90
spread = 80
speed = 200 900
drag = 1.8
size = 0.6 1.2
angle = 0 360
spin = -300 300
alpha = 0:0 0.1:1 0.7:1 1:0

[emitter spray]
sprite = specks/glow
rate = 120
life = 0.3 0.6
shape = line 1080
direction = -90
spread = 50
speed = 600 1100
drag = 1.5
size = 0.2 0.5
alpha = 0:1 0.7:0.9 1:0
