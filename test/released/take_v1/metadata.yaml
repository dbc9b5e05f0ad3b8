rosbag2_bagfile_information:
  version: 8
  storage_identifier: mcap
  starting_time:
    nanoseconds_since_epoch: 1798898811178038480
  duration:
    nanoseconds: 1770000000
  message_count: 892
  topics_with_message_count:
  - topic_metadata:
      name: /mapper/config
      type: glovetalk/msg/MapperConfig
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 1\n  durability: 1\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_119a4ecdc1cc1d9f50b2ab92313d01aa643a1cb9f6bf7759c2633068837b01f1
    message_count: 1
  - topic_metadata:
      name: /synthesizer/voice
      type: std_msgs/msg/String
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 1\n  durability: 1\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
    message_count: 1
  - topic_metadata:
      name: /pedal
      type: glovetalk/msg/Pedal
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 5\n  durability: 2\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_5e1d97d95cb791fe5fa87d919ee84267289472a3dc202db94dc58291fda55113
    message_count: 178
  - topic_metadata:
      name: /contacts
      type: glovetalk/msg/Contacts
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 5\n  durability: 2\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_5b002ce1036d1cdb1f7154fe79729015db36858df2e4b6baefc2b8bd07b1074f
    message_count: 178
  - topic_metadata:
      name: /tracker/pose
      type: geometry_msgs/msg/PoseStamped
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 5\n  durability: 2\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_10f3786d7d40fd2b54367835614bff85d4ad3b5dab62bf8bca0cc232d73b4cd8
    message_count: 178
  - topic_metadata:
      name: /glove/joints
      type: sensor_msgs/msg/JointState
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 5\n  durability: 2\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_a13ee3a330e346c9d87b5aa18d24e11690752bd33a0350f11c5882bc9179260e
    message_count: 178
  - topic_metadata:
      name: /formants
      type: glovetalk/msg/FormantFrame
      serialization_format: cdr
      offered_qos_profiles: "- avoid_ros_namespace_conventions: false\n  deadline:\
        \ {nsec: 0, sec: 0}\n  depth: 5\n  durability: 2\n  history: 1\n  lifespan:\
        \ {nsec: 0, sec: 0}\n  liveliness: 1\n  liveliness_lease_duration: {nsec:\
        \ 0, sec: 0}\n  reliability: 1"
      type_description_hash: RIHS01_5264fffd682f3621ce66f56f8b24006059e47c9095444b475a69c533d0583905
    message_count: 178
  compression_format: ''
  compression_mode: ''
  relative_file_paths:
  - take_v1_0.mcap
  files:
  - path: take_v1_0.mcap
    starting_time:
      nanoseconds_since_epoch: 1798898811178038480
    duration:
      nanoseconds: 1770000000
    message_count: 892
  custom_data:
    glovetalk_take_version: '1'
    profile: builtin
    rig: ''
  ros_distro: ''
