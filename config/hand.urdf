<?xml version="1.0"?>
<!-- A right hand, palm down, with its fingers along x. Its joints are those of glove/joints. -->
<robot name="glovetalk_hand">
  <material name="glove"><color rgba="0.85 0.87 0.9 1"/></material>
  <link name="hand"/>

  <joint name="wrist_pitch" type="continuous">
    <parent link="hand"/><child link="wrist"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="wrist"/>

  <joint name="wrist_yaw" type="continuous">
    <parent link="wrist"/><child link="palm"/><origin xyz="0 0 0"/><axis xyz="0 0 1"/>
  </joint>
  <link name="palm"><visual>
    <origin xyz="0.045 0.02 0"/><geometry><box size="0.09 0.04 0.02"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="palm_arch" type="continuous">
    <parent link="palm"/><child link="outer_palm"/><origin xyz="0 0 0"/><axis xyz="1 0 0"/>
  </joint>
  <link name="outer_palm"><visual>
    <origin xyz="0.042 -0.02 0"/><geometry><box size="0.084 0.04 0.02"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="thumb_rotation" type="continuous">
    <parent link="palm"/><child link="thumb_root"/><origin xyz="0.015 0.035 0"/><axis xyz="-1 0 0"/>
  </joint>
  <link name="thumb_root"/>

  <joint name="thumb_abduction" type="continuous">
    <parent link="thumb_root"/><child link="thumb_metacarpal"/><origin xyz="0 0 0" rpy="0 0 0.8"/><axis xyz="0 0 -1"/>
  </joint>
  <link name="thumb_metacarpal"><visual>
    <origin xyz="0.02 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.04"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="thumb_mcp" type="continuous">
    <parent link="thumb_metacarpal"/><child link="thumb_proximal"/><origin xyz="0.04 0 0"/><axis xyz="0 0 -1"/>
  </joint>
  <link name="thumb_proximal"><visual>
    <origin xyz="0.016 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.032"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="thumb_ip" type="continuous">
    <parent link="thumb_proximal"/><child link="thumb_distal"/><origin xyz="0.032 0 0"/><axis xyz="0 0 -1"/>
  </joint>
  <link name="thumb_distal"><visual>
    <origin xyz="0.013 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.026"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="middle_index_abduction" type="continuous">
    <parent link="palm"/><child link="index_root"/><origin xyz="0.09 0.03 0"/><axis xyz="0 0 1"/>
  </joint>
  <link name="index_root"/>

  <joint name="index_mcp" type="continuous">
    <parent link="index_root"/><child link="index_proximal"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="index_proximal"><visual>
    <origin xyz="0.02 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.04"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="index_pip" type="continuous">
    <parent link="index_proximal"/><child link="index_middle"/><origin xyz="0.04 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="index_middle"><visual>
    <origin xyz="0.012 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.024"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="index_dip" type="continuous">
    <parent link="index_middle"/><child link="index_distal"/><origin xyz="0.024 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="index_distal"><visual>
    <origin xyz="0.01 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.02"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="middle_mcp" type="continuous">
    <parent link="palm"/><child link="middle_proximal"/><origin xyz="0.09 0.01 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="middle_proximal"><visual>
    <origin xyz="0.0225 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.045"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="middle_pip" type="continuous">
    <parent link="middle_proximal"/><child link="middle_middle"/><origin xyz="0.045 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="middle_middle"><visual>
    <origin xyz="0.014 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.028"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="middle_dip" type="continuous">
    <parent link="middle_middle"/><child link="middle_distal"/><origin xyz="0.028 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="middle_distal"><visual>
    <origin xyz="0.011 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.022"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="ring_middle_abduction" type="continuous">
    <parent link="outer_palm"/><child link="ring_root"/><origin xyz="0.084 -0.01 0"/><axis xyz="0 0 -1"/>
  </joint>
  <link name="ring_root"/>

  <joint name="ring_mcp" type="continuous">
    <parent link="ring_root"/><child link="ring_proximal"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="ring_proximal"><visual>
    <origin xyz="0.021 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.042"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="ring_pip" type="continuous">
    <parent link="ring_proximal"/><child link="ring_middle"/><origin xyz="0.042 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="ring_middle"><visual>
    <origin xyz="0.013 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.026"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="ring_dip" type="continuous">
    <parent link="ring_middle"/><child link="ring_distal"/><origin xyz="0.026 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="ring_distal"><visual>
    <origin xyz="0.0105 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.021"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="little_with_ring" type="continuous">
    <parent link="outer_palm"/><child link="little_base"/><origin xyz="0.084 -0.03 0"/><axis xyz="0 0 -1"/>
    <mimic joint="ring_middle_abduction"/>
  </joint>
  <link name="little_base"/>

  <joint name="little_ring_abduction" type="continuous">
    <parent link="little_base"/><child link="little_root"/><origin xyz="0 0 0"/><axis xyz="0 0 -1"/>
  </joint>
  <link name="little_root"/>

  <joint name="little_mcp" type="continuous">
    <parent link="little_root"/><child link="little_proximal"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="little_proximal"><visual>
    <origin xyz="0.016 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.032"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="little_pip" type="continuous">
    <parent link="little_proximal"/><child link="little_middle"/><origin xyz="0.032 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="little_middle"><visual>
    <origin xyz="0.0095 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.019"/></geometry>
    <material name="glove"/>
  </visual></link>

  <joint name="little_dip" type="continuous">
    <parent link="little_middle"/><child link="little_distal"/><origin xyz="0.019 0 0"/><axis xyz="0 1 0"/>
  </joint>
  <link name="little_distal"><visual>
    <origin xyz="0.009 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.008" length="0.018"/></geometry>
    <material name="glove"/>
  </visual></link>
</robot>
